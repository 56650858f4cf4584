from django.forms.renderers import TemplatesSetting


class SiteRenderer(TemplatesSetting):
    """Makes `{{ form }}` and `{{ field.as_field_group }}` look like the rest of the site."""

    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"
