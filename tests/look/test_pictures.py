"""Loading cards' pictures."""

import pytest

from ptx_desktop.look import pictures
from ptx_desktop.look.pictures import PictureFile, decode_picture, load_picture
from ptx_desktop.storage.packs import limits
from tests.look.photos import grey_jpeg, oriented, picture_bytes, with_thumbnail
from tests.storage.packs.samples import reasons


@pytest.fixture
def photo(tmp_path):
    return tmp_path / "photo.jpg"


def red_corner(image):
    corners = [(across, down) for across in (0, 1) for down in (0, 1)]
    return max(
        corners, key=lambda at: image.pixelColor(at[0] * (image.width() - 1), at[1] * (image.height() - 1)).red()
    )


@pytest.mark.parametrize(
    ("orientation", "size", "corner"),
    [(1, (856, 642), (0, 0)), (3, (856, 642), (1, 1)), (6, (856, 1141), (1, 0)), (8, (856, 1141), (0, 1))],
)
def test_a_photo_is_upright_and_no_larger_than_needed(photo, orientation, size, corner):
    photo.write_bytes(oriented(picture_bytes(1600, 1200), orientation))
    image = load_picture(PictureFile.at(photo))
    assert (image.size().toTuple(), red_corner(image)) == (size, corner)


def test_a_jpeg_of_108_megapixels_is_drawn(photo):
    photo.write_bytes(grey_jpeg(12_000, 9_000))
    image = decode_picture(photo)
    assert (image.size().toTuple(), image.pixelColor(800, 600).name()) == ((856, 642), "#808080")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "BMP"])
def test_a_picture_is_known_by_its_contents(photo, kind):
    photo.write_bytes(picture_bytes(40, 20, kind))
    assert decode_picture(photo).size().toTuple() == (40, 20)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lambda: b"", "not-a-picture"),
        (lambda: b"Dear diary", "not-a-picture"),
        (lambda: picture_bytes(400, 200, "PNG")[:100], "damaged-picture"),
        (lambda: picture_bytes(400, 200)[:100], "damaged-picture"),
        (lambda: picture_bytes(400, 200)[:-200], "damaged-picture"),
        (lambda: with_thumbnail(picture_bytes(400, 200))[:-200], "damaged-picture"),
        (lambda: picture_bytes(400, 200, "BMP")[:-2000], "damaged-picture"),
        (lambda: picture_bytes(400, 200, "WEBP")[:-40], "damaged-picture"),
        (lambda: grey_jpeg(20_000, 20_000), "too-many-pixels"),
        (lambda: picture_bytes(40, 20) + bytes(limits.PICTURE_BYTES), "too-large"),
    ],
)
def test_what_cannot_be_drawn_is_refused(photo, content, reason):
    photo.write_bytes(content())
    assert reasons(decode_picture, photo) == [reason]
    assert load_picture(PictureFile.at(photo)).reason == reason


def test_a_gif_must_have_its_end(photo):
    gif = bytes.fromhex("474946383961 0100 0100 800000 ffffff 000000 2c 00000000 0100 0100 00 02 024401 00 3b")
    photo.write_bytes(gif)
    assert decode_picture(photo).width() == 1
    photo.write_bytes(gif[:-3])
    assert reasons(decode_picture, photo) == ["damaged-picture"]


def test_a_photo_may_have_a_thumbnail_before_it_and_a_film_after_it(photo):
    photo.write_bytes(with_thumbnail(picture_bytes(400, 200)) + b"a phone's moving picture" * 100)
    assert decode_picture(photo).size().toTuple() == (400, 200)


def test_a_photo_is_decoded_once_until_it_is_replaced(photo, monkeypatch):
    photo.write_bytes(picture_bytes(1600, 1200))
    first = load_picture(PictureFile.at(photo))
    load_picture.cache_clear()
    decoded = []
    monkeypatch.setattr(pictures, "decode_picture", lambda path: decoded.append(path) or decode_picture(path))
    assert load_picture(PictureFile.at(photo)) == first
    assert photo not in decoded
    photo.write_bytes(oriented(picture_bytes(1600, 1200), 3))
    assert red_corner(load_picture(PictureFile.at(photo))) == (1, 1)


def test_a_photo_is_drawn_though_its_small_copy_cannot_be_written(photo):
    photo.write_bytes(picture_bytes(1600, 1200))
    (photo.parent / ".small").write_text("a file where the folder would go")
    assert load_picture(PictureFile.at(photo)).width() == 856
