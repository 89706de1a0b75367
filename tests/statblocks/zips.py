"""Zips made on the spot."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(40)


def zipped(files, method=ZIP_DEFLATED):
    packed = BytesIO()
    with ZipFile(packed, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return packed.getvalue()
