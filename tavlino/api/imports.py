"""Importing match files. A worker reads them, as it does when the page sends many."""

from datetime import datetime

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, File, Router, Schema, UploadedFile

from accounts.limits import address
from accounts.models import Scope
from games import heavy
from games.file_wording import describe, sentence
from games.formats.problems import FormatError
from games.models import BatchEntry, ImportBatch, Outcome
from games.services.batches import receiving
from games.services.imports import IMPORTS

from .access import caller, needs
from .common import Key
from .errors import invalid

router = Router(tags=["Study"])


class ImportedFile(Schema):
    name: str
    part: int = Field(description="Its place in a text of several matches, or else 0.")
    outcome: Outcome
    match: str | None = Field(alias="match_id")
    xgid: str = Field(description="Of a file that holds a position.")
    problem: str = Field(description="The code of the reason for a refusal.")
    message: str

    @staticmethod
    def resolve_message(entry: BatchEntry) -> str:
        return str(describe(entry.finding)) if entry.problem else ""


class Import(Schema):
    id: str
    url: str = Field(alias="get_absolute_url")
    finished_at: datetime | None = Field(description="Null while files are still being read.")
    files: list[ImportedFile]

    @staticmethod
    def resolve_files(batch: ImportBatch) -> list[BatchEntry]:
        return list(batch.entries.defer("text"))


@router.post("imports", **needs(Scope.STUDY, Import))
def import_files(request: HttpRequest, file: File[list[UploadedFile]]) -> ImportBatch:
    """Send `.xg`, `.sgf`, `.mat` or zip files, up to 16 MB at once. No match is stored twice."""
    IMPORTS.spend(address(request))
    sent = [(each.name or "", each.read()) for each in file]
    try:
        with heavy.turn(request, is_long=False):
            return receiving.receive(sent, caller(request), address(request))
    except FormatError as error:
        raise invalid(sentence(error), "file") from error


@router.get("imports/{import_id}", **needs(Scope.STUDY, Import))
def get_import(request: HttpRequest, import_id: Key) -> ImportBatch:
    """Ask again until it has a `finished_at`. The report is kept for 30 days."""
    return get_object_or_404(caller(request).batches, pk=import_id)
