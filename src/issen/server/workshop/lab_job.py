"""One lab run, as its worker begins it. Even building a game costs what its designer chooses."""

from issen.core.files.variant import Variant
from issen.lab.inquiry import Request, Subject
from issen.lab.running.job import Findings, Tell, examination, tuning
from issen.server.catalogue import Catalogue
from issen.server.workshop import drafts
from issen.server.workshop.bodies import Wishes


def play(
    tell: Tell, jobs: int, catalogue: Catalogue, variant: Variant, wishes: Wishes, run_id: str
) -> Findings:
    game = drafts.game_of(catalogue, variant)
    request = Request(
        f"issen lab {drafts.file_name(variant)}" + " --deep" * wishes.deep,
        f"search:{wishes.simulations}" if wishes.simulations else None,
        wishes.games,
        wishes.seed or 0,
        wishes.deep,
    )
    if wishes.tune:
        return tuning(tell, jobs, game, request, wishes.tune.ranges, wishes.tune.goals)
    subject = Subject(variant.name, game)
    return examination(tell, jobs, subject, request, f"/reports/{run_id}/games")
