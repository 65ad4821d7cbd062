"""The sound process, on miniaudio's null device. It stands alone, so that it loads no more than the real one."""

from ptx_desktop.sound import device


def play_unheard(window):
    device.shun_unused_libraries()
    import miniaudio

    device.serve(window.receive, device.open_device([miniaudio.Backend.NULL]))
