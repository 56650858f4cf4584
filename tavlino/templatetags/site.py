"""Small pieces of every page."""

from django import template
from django.templatetags.static import static
from django.urls import reverse, translate_url
from django.utils.html import format_html
from django.utils.http import urlencode

register = template.Library()


@register.simple_tag
def icon(name: str) -> str:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("img/icons.svg"),
        name,
    )


@register.simple_tag(takes_context=True)
def nav_link(context: template.RequestContext, route: str, label: str, *section: str) -> str:
    """`section` names other routes under which this link is the current one."""
    url = reverse(route)
    if context.request.path.startswith((url, *map(reverse, section))):
        return format_html('<a class="nav-link" href="{}" aria-current="true">{}</a>', url, label)
    return format_html('<a class="nav-link" href="{}">{}</a>', url, label)


@register.simple_tag(takes_context=True)
def sign_in_url(context: template.RequestContext) -> str:
    """Signing in leads back to this page, unless it is missing or is itself about signing in."""
    request, url = context.request, reverse("account_login")
    if request.resolver_match is None or request.resolver_match.view_name.startswith("account_"):
        return url
    return f"{url}?{urlencode({'next': request.get_full_path()})}"


@register.filter
def in_language(url: str, language: str) -> str:
    """The same page's address in another language."""
    return translate_url(url, language)
