"""A position given by its ID, on the analysis board or to the API."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games import file_wording
from games.formats.ids import Setup, read_id
from games.formats.problems import FormatError


class IdForm(forms.Form):
    id = forms.CharField(
        label=_("XGID, GNUBG ID or OGID"),
        max_length=200_000,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "off", "autofocus": True}),
    )

    def clean_id(self) -> Setup:
        try:
            return read_id(self.cleaned_data["id"])
        except FormatError as error:
            raise forms.ValidationError(file_wording.describe(error.finding)) from error
