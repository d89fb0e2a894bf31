from traitlets.config import Config

from cpworkbook.commands.server import SETTINGS

get_config().merge(Config(SETTINGS))  # noqa: F821
