import json
import re
from argparse import ArgumentParser
from contextlib import closing
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import translation

from games.engine import rollout
from games.engine.analysis import analyse
from games.engine.pool import EngineError, EnginePool, engine_available
from games.engine.results import Analysis
from games.engine.trials import Sample
from games.engine.validation import find_flaw
from games.facts import answers
from games.formats.ids import read_id, write_xgid
from games.formats.problems import FormatError
from games.management.files import in_english
from games.review_wording import FLAWS
from games.rules.codec import Json
from games.rules.state import MatchState

_SECONDS_PER_CALL = 300
_BARE_XGID = re.compile(r"-[-a-pA-P]{25}:")


class Command(BaseCommand):
    help = "Print the best plays or the cube action for an XGID, a GNUBG ID or an OGID."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("id", nargs="+", help="the ID, or any text that contains one")
        parser.add_argument(
            "--rollout", action="store_true", help="roll out the best plays or the cube"
        )

    def run_from_argv(self, argv: list[str]) -> None:
        # Without its label, an XGID usually starts with a hyphen and would be read as an option.
        super().run_from_argv([f"XGID={word}" if _BARE_XGID.match(word) else word for word in argv])

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            setup = read_id(" ".join(options["id"]))
        except FormatError as error:
            raise CommandError(in_english(error.finding)) from error
        if flaw := find_flaw(setup.state):
            with translation.override("en"):
                raise CommandError(str(FLAWS[flaw]))
        if not engine_available():
            raise CommandError("the engine does not run on this machine (x86 needs AVX2)")
        try:
            with closing(EnginePool(size=1, nice=0)) as pool:
                answer = self._answer(pool, setup.state, options["rollout"])
        except EngineError as error:
            raise CommandError(f"the analysis failed: {str(error).splitlines()[-1]}") from error
        self.stdout.write(json.dumps({"xgid": write_xgid(setup), **answer}))

    def _answer(self, pool: EnginePool, state: MatchState, rolls_out: bool) -> Json:
        analysis = pool.call(analyse, state, timeout=_SECONDS_PER_CALL)
        if not (rolls_out and (analysis["plays"] or analysis["cube"])):
            return answers.of_analysis(state, analysis)
        findings = self._roll_out(pool, state, analysis)
        described = answers.of_choices(state, findings["plays"], findings["cube"])
        return described | {"trials": findings["trials"]}

    def _roll_out(
        self, pool: EnginePool, state: MatchState, analysis: Analysis
    ) -> rollout.Findings:
        plays = rollout.contenders(analysis["plays"])
        samples: list[Sample] = []
        total = rollout.ROUNDS * (len(plays) or 1)
        for done in range(total):
            self._show_progress(f"Rolling out: {done / total:.0%}")
            sample, findings = pool.call(
                rollout.advance, state, plays, samples, timeout=_SECONDS_PER_CALL
            )
            samples.append(sample)
        self._show_progress("")
        assert findings is not None
        return findings

    def _show_progress(self, text: str) -> None:
        if self.stderr.isatty():
            self.stderr.write(f"{text:18}\r", style_func=str, ending="")
