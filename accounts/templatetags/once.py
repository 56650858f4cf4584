"""Takes the place of Django's `{% csrf_token %}`, so that no form can lack its key."""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from ..repeats import FIELD

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    token, key = CsrfTokenNode().render(context), secrets.token_urlsafe(12)
    return format_html('{}<input type="hidden" name="{}" value="{}">', token, FIELD, key)
