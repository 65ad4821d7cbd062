"""Jobs that misbehave, where a spawned process can import them."""

import os
import time


def touch_and_hang(path):
    path.touch()
    time.sleep(600)


def die_in_a_child(parent):
    if os.getpid() != parent:
        os._exit(1)
    return "survived"
