from cpworkbook.commands.server import TORNADO_SETTINGS

get_config().ServerApp.tornado_settings.update(TORNADO_SETTINGS)  # noqa: F821
