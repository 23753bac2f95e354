from cardsite.settings import *  # noqa: F403
