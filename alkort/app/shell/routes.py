"""The screen for each place. Each is imported when first opened, so that none delays the first deal."""

from alkort.app.play.match import open_match
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.places import Place
from alkort.app.shell.screen import Screen
from alkort.steps import Steps
from alkort.words import _


def build(device: Device, nav: Navigator, place: Place) -> Steps[Screen | None]:
    """A place comes back from storage, so its shape is checked here. One that fits no case gives None."""
    page, clock, store = device.page, device.clock, device.store
    match place:
        case ("match", str(match_id)):
            return (yield from open_match(device, nav, match_id))
        case ("panel", str()):
            return Screen()
        case ("tutorial" | "lessons" as name,):
            from alkort.app.learn.lessons import Lessons, open_tutorial

            yield
            return open_tutorial(device, nav) if name == "tutorial" else Lessons(device, nav)
        case ("lesson", str(lesson_id)):
            from alkort.app.learn.lessons import open_lesson

            yield
            return open_lesson(device, nav, lesson_id)
        case ("puzzles",):
            from alkort.app.learn.puzzles import Puzzles

            yield
            return Puzzles(device, nav)
        case ("puzzle", str(puzzle_id), str(theme), str(players)):
            from alkort.app.learn.puzzles import open_puzzle

            yield
            return open_puzzle(device, nav, puzzle_id, theme, players)
        case ("daily",) | ("daily", int()):
            from alkort.app.daily.daily import Daily

            yield
            return Daily(device, nav, *place[1:])
        case ("daily-deals", int(day)):
            from alkort.app.daily.daily_deals import DailyActivity

            yield
            return DailyActivity(device, nav, day)
        case ("statistics",):
            from alkort.app.progress.statistics import Results

            yield
            return Results(store, nav)
        case ("tally",):
            from alkort.app.tally.tally import ScoreKeeper

            return ScoreKeeper(store, clock)
        case ("data",):
            from alkort.app.progress.data import YourData

            return YourData(device, nav)
        case ("records",):
            from alkort.app.progress.records import Records

            return Records(clock, nav)
        case ("embed",):
            from alkort.app.share.embed import Embedding

            return Embedding(page.address, page.choices)
        case ("together",):
            from alkort.app.together.ways import Ways

            return Ways(device, nav)
        case ("hosting",) | ("invitation", str()):
            from alkort.app.together.lobby import open_lobby

            yield
            return open_lobby(device, nav, *place[1:])
        case ("carry-on", str(match_id)):
            from alkort.app.share.links import open_carry_on

            return (yield from open_carry_on(device, match_id))
        case (_, str(source), *_):
            return (yield from _about_a_match(device, nav, place, source))
    return None


def _about_a_match(device: Device, nav: Navigator, place: Place, source: str) -> Steps[Screen | None]:
    from alkort.app.share import links
    from alkort.app.shell import sources
    from alkort.storage.fragment import BadLink

    yield
    try:
        if place[0] == "link":
            return (yield from links.follow(device, nav, source))
        link = yield from sources.read(device, source)
    except BadLink as refused:
        return links.refusal(refused) if place[0] == "link" else None
    if link is None:
        return None
    yield
    seated, rounds = link.seated, range(len(link.seated.match.rounds))
    match place:
        case ("record", _):
            return links.Overview(nav, source, seated, lambda: _("A recorded match"))
        case ("played", _):
            return links.Overview(nav, source, seated, lambda: _("Your match"))
        case ("share", _):
            from alkort.app.share.share import open_share

            return open_share(device, link)
        case ("same-cards", _):
            from alkort.app.daily.same_cards import SameCardsActivity

            return SameCardsActivity(device, nav, source, link)
    from alkort.coach.review.round_review import RoundReview

    yield
    from alkort.app.review.practice import PracticeActivity
    from alkort.app.review.review import Review
    from alkort.app.review.turning_points import open_turning_points

    yield
    match place:
        case ("review", _, int(index)) if index in rounds:
            return Review(device, nav, source, RoundReview(seated, index))
        case ("turning-points", _) if seated.match.winner is not None:
            return (yield from open_turning_points(device, nav, source, seated))
        case ("replay", _, int(step)):
            replay = Review(device, nav, source, RoundReview(seated, 0), judges=False)
            replay.go_to(step)
            return replay
        case ("practice", _, int(index), int(step), str(move)) if index in rounds:
            review = RoundReview(seated, index)
            return PracticeActivity(device, nav, review, step, move) if step in review.steps else None
    return None
