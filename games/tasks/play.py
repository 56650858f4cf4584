"""What keeps matches going. Each task is idempotent, and the sweep makes up for a lost one."""

from celery import shared_task

from games.services import ai, seeds, timers

sweep = shared_task(name="timers.sweep")(timers.sweep)
reveal_seed = shared_task(name="timers.reveal_seed")(seeds.reveal)
take_turn = shared_task(name="ai.take_turn")(ai.take_turn)
