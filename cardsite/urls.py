from django.urls import include, path

from cardsite.hosting.health import healthz
from games import admin

urlpatterns = [
    path("", include("games.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
]

handler400 = "games.views.errors.bad_request"
handler403 = "games.views.errors.forbidden"
handler404 = "games.views.errors.not_found"
handler500 = "games.views.errors.server_error"
