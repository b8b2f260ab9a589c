"""Switching language, with Qt's catalogues."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from gradlab.resources import resource
from gradlab.text import language

# Each in its own language, so that it can be found from any other.
LANGUAGES = {"en": "English", "it": "Italiano"}
_installed: list[QTranslator] = []


def system_language() -> str:
    return next((tag[:2] for tag in QLocale.system().uiLanguages() if tag[:2] in LANGUAGES), "en")


def use_language(code: str) -> None:
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    own = str(resource("translations"))
    qt = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("gradlab", own), ("qtbase", qt)) if code != "en" else ():
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    QLocale.setDefault(QLocale(code))
    language.current.code = code
    language.current.decimal_mark = QLocale(code).decimalPoint()
    language.current.translate = str if code == "en" else lambda text: QCoreApplication.translate("", text)
