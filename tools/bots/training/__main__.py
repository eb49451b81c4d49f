import argparse
import sys
from multiprocessing import Pool
from pathlib import Path

from tqdm import tqdm

from alkort.bots.network import weights_path
from alkort.rules import PLAYER_COUNTS
from tools.bots.training.learner import ROUNDS_PER_LESSON, Course, Learner
from tools.bots.training.native import SOURCES, CompilerError, library
from tools.cache import digest, save
from tools.paths import BUILD

COURSES = {
    4: Course(lessons=800, first_rate=3.5e-3, first_temperature=0.2, last_temperature=0.02, sparring=35),
    2: Course(lessons=500, first_rate=3.5e-3, first_temperature=0.2, last_temperature=0.02, sparring=35),
}
LESSONS_PER_CHECKPOINT = 10


def train(players: int, course: Course, seed: int, folder: Path, line: int = 0) -> Path:
    """Train one network, from its checkpoint if there is one, and return the weights file."""
    sources = (path.read_bytes() for path in SOURCES)
    checkpoint = folder / f"{players}-players-{digest(repr((course, seed)), *sources)}.checkpoint"
    learner = Learner(players, seed)
    if checkpoint.exists():
        learner.restore(checkpoint)
    with tqdm(
        desc=f"{players} players",
        total=course.lessons * ROUNDS_PER_LESSON,
        initial=learner.lessons_done * ROUNDS_PER_LESSON,
        unit=" rounds",
        unit_scale=True,
        position=line,
    ) as bar:
        for report in learner.study(course):
            bar.set_postfix(report._asdict(), refresh=False)
            bar.update(ROUNDS_PER_LESSON)
            if learner.lessons_done % LESSONS_PER_CHECKPOINT == 0:
                learner.save(checkpoint)
    learner.save(checkpoint)
    weights = folder / weights_path(players).name
    save(weights, learner.weights())
    return weights


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.bots.training",
        description="Train the networks, one on each core. An interrupted run goes on from its checkpoint.",
    )
    parser.add_argument("--players", type=int, choices=PLAYER_COUNTS, help="default: both")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lessons", type=int, help=f"of {ROUNDS_PER_LESSON} rounds; default: as shipped")
    parser.add_argument("--out", type=Path, default=BUILD / "training", help="default: build/training")
    options = parser.parse_args(arguments)
    if options.lessons is not None and options.lessons < 1:
        parser.error("--lessons must be 1 or more")

    library()
    jobs = [
        (players, course._replace(lessons=options.lessons or course.lessons), options.seed, options.out, line)
        for line, (players, course) in enumerate(COURSES.items())
        if options.players in (None, players)
    ]
    with Pool(len(jobs)) as pool:
        files = pool.starmap(train, jobs)
    for (players, *_), file in zip(jobs, files, strict=True):
        shipped = weights_path(players)
        same = file.read_bytes() == shipped.read_bytes()
        print(
            f"{file}: " + ("the same as the shipped weights" if same else f"to ship it, copy it to {shipped}")
        )


if __name__ == "__main__":
    try:
        main()
    except (CompilerError, OSError, ValueError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from the last checkpoint.")
