; gradlab.exe: opens the window with no console behind it, wherever the folder is.
Target amd64-unicode
!include FileFunc.nsh
OutFile "${BUNDLE}/gradlab.exe"
Icon "${BUNDLE}/gradlab.ico"
RequestExecutionLevel user
SilentInstall silent

Section
    ${GetParameters} $0
    Exec '"$EXEDIR\python\pythonw.exe" -I -m gradlab $0'
    IfErrors 0 +2
    MessageBox MB_ICONSTOP "gradlab cannot find its files. Unpack the whole zip, and start it from there."
SectionEnd
