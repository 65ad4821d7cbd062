"""The words for each module of `rules`, under the same name. Importing this registers them all with `forms`."""

from ptx_desktop.rules.discovery import import_all

import_all(__name__)
