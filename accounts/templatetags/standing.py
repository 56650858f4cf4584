"""What a visitor should know about their own account."""

from typing import Any

from django import template

from .. import addresses, suspension
from ..access import has_account

register = template.Library()


@register.inclusion_tag("account/suspension_notice.html", takes_context=True)
def suspension_notice(context: template.Context) -> dict[str, Any]:
    request = context.get("request")
    # An error page can be drawn before the request has a user.
    return {"is_suspended": hasattr(request, "user") and suspension.applies_to(context["request"])}


@register.inclusion_tag("account/address_notice.html", takes_context=True)
def address_notice(context: template.Context) -> dict[str, Any]:
    # A message that a link was just sent says the same.
    is_wanted = has_account(context["user"]) and not context["messages"]
    return {"address": is_wanted and addresses.unconfirmed(context["user"])}
