import os
import subprocess
import sys
from pathlib import Path

SCRIPT = """
import socket, sys, threading
sys.modules.update(dict.fromkeys(["sqlalchemy", "sqlite3", "tornado", "zmq", "psutil"]))
from tests.tools.learner import Learner
from widgets import classroom, euchre, home, sette

def refuse(*_, **__):
    raise AssertionError("a thread or a socket")
threading.Thread.start = socket.socket.__init__ = refuse

assert "Right." in Learner(euchre.which_suit("JD", trump="H")).taps("♥ Hearts")
assert "1 of 10" in Learner(euchre.practice()).taps("Start practicing")
game = Learner(sette.play(seed=1))
game.taps("Settings", "2", "Stand at 5")
while "Game over." not in game.reads:
    game.taps(game.moves[0])
review = Learner(sette.review())
assert "graded" in review.taps(review.moves[0])
assert "1 of 1" in Learner(home.keep_progress()).reads and "no class" in Learner(classroom.question()).reads
"""


def test_lessons_practice_games_and_reviews_run_with_no_thread_socket_or_database():
    env = os.environ | {"CARDSCHOOL_RUNTIME": "tests.tools.plain_runtime"}
    subprocess.run([sys.executable, "-c", SCRIPT], env=env, cwd=Path(__file__).parents[2], check=True)
