settings = get_config()  # noqa: F821
settings.ServerApp.tornado_settings.update({"mathjax_url": None, "mathjax_config": None})
