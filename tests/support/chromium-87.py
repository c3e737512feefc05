"""Shows an address in Qt 5's web engine, which is Chromium 87, until standard input ends.

Usage: chromium-87.py PROFILE ADDRESS [CHROMIUM'S FLAGS]
"""

import sys

from PyQt5.QtCore import QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineSettings, QWebEngineView
from PyQt5.QtWidgets import QApplication

program, folder, address, *flags = sys.argv
app = QApplication([program, *flags])

profile = QWebEngineProfile("screen", app)
profile.setPersistentStoragePath(f"{folder}/storage")
profile.setCachePath(f"{folder}/cache")
profile.settings().setAttribute(QWebEngineSettings.PlaybackRequiresUserGesture, False)

view = QWebEngineView()
view.setPage(QWebEnginePage(profile, view))
view.resize(1280, 720)
view.show()
view.load(QUrl(address))

stdin = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
stdin.activated.connect(app.quit)
app.exec()
