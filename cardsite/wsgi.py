"""The site as a WSGI application, for `cardsite serve` or any other server."""

import os
from contextlib import suppress

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from cardsite.hosting import folder_locks

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
with suppress(OSError):  # the static files need not have been collected
    folder_locks.share(settings.STATIC_ROOT)  # so that a later version does not remove them
application = get_wsgi_application()
