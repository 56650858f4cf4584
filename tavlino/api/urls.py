"""The operations, and the page that describes them."""

from importlib.resources import files

from csp.constants import SELF
from csp.decorators import csp_update
from django.urls import path, re_path
from django.views.decorators.cache import cache_control
from django.views.generic import TemplateView
from django.views.static import serve
from ninja import NinjaAPI

from . import analysis, challenges, clubs, errors, imports, matches, me, players, tournaments

_DESCRIPTION = """
Anyone may read players, matches, clubs and tournaments. The rest needs a personal token, which you
make in your preferences and send as `Authorization: Bearer TOKEN`. Each such operation names its
scope in `x-scope`. Every error is `{"code": …, "message": …}`. You may make 600 requests a minute.
"""

api = NinjaAPI(
    title="Tavlino API", version="1", description=_DESCRIPTION, docs_url=None, urls_namespace="api"
)
errors.handle_for(api)
for module in (players, matches, me, challenges, imports, analysis, clubs, tournaments):
    api.add_router("", module.router)

# Swagger UI draws its icons from `data:` addresses.
_reference = csp_update({"img-src": [SELF, "data:"]})(
    TemplateView.as_view(template_name="pages/api.html")
)

urlpatterns = [
    path("", _reference, name="api-reference"),
    # As an installed app, django-ninja would add 8 MB to the static files of every site.
    re_path(
        r"^assets/(?P<path>swagger-ui(?:\.css|-bundle\.js|-init\.js))$",
        cache_control(public=True, max_age=24 * 3600)(serve),
        {"document_root": files("ninja") / "static/ninja"},
        name="api-asset",
    ),
    path("", api.urls),
]
