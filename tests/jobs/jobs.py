"""Jobs that misbehave, where a worker can import them."""

import time

NEVER = 60  # seconds after which a wait has hung


def touch_and_hang(path):
    path.touch()
    time.sleep(10 * NEVER)


def late(seconds, answer):
    time.sleep(seconds)
    return answer
