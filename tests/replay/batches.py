"""Sending and working through batches in the test's own process."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from games.models import ImportBatch
from games.services.batches import reading


class InProcess:
    """The real readers without their child, whose low priority starves on a busy machine."""

    def call(self, function, *args, timeout):
        return function(*args)

    def close(self):
        pass


def send_files(client, files):
    """`files` maps names to bytes or text."""
    encoded = {
        name: data.encode() if isinstance(data, str) else data for name, data in files.items()
    }
    uploads = [SimpleUploadedFile(name, data) for name, data in encoded.items()]
    return client.post(reverse("import"), {"file": uploads}, headers={"accept-language": "en"})


def work():
    while reading.import_next():
        pass


def lines():
    """Of the latest batch: each entry's name, and its problem or else its outcome."""
    entries = ImportBatch.objects.latest("created_at").entries.all()
    return [(entry.name, entry.problem or entry.outcome) for entry in entries]
