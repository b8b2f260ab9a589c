; Installs for the present user, and so needs no administrator.
Target amd64-unicode
!include MUI2.nsh
!include LogicLib.nsh
Name "gradlab ${VERSION}"
OutFile "${OUT}"
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 64
ManifestDPIAware true
; The folder cannot be chosen, so that uninstalling never meets anyone's documents.
InstallDir "$LOCALAPPDATA\Programs\gradlab"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\gradlab"
!define MUI_ICON "${BUNDLE}/gradlab.ico"
!define MUI_UNICON "${BUNDLE}/gradlab.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\gradlab.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian
LangString Running ${LANG_ENGLISH} "gradlab is running. Close it, and try again."
LangString Running ${LANG_ITALIAN} "gradlab è in esecuzione. Chiudilo e riprova."

!macro ForEachType action
    !insertmacro ${action} gradlab "gradlab scene"
    !insertmacro ${action} gradlesson "gradlab lesson"
    !insertmacro ${action} gradanswers "gradlab answers"
!macroend

!macro Register suffix title
    WriteRegStr HKCU "Software\Classes\.${suffix}" "" "gradlab.${suffix}"
    WriteRegStr HKCU "Software\Classes\gradlab.${suffix}" "" "${title}"
    WriteRegStr HKCU "Software\Classes\gradlab.${suffix}\DefaultIcon" "" "$INSTDIR\gradlab.ico"
    WriteRegStr HKCU "Software\Classes\gradlab.${suffix}\shell\open\command" "" '"$INSTDIR\gradlab.exe" "%1"'
!macroend

!macro Unregister suffix title
    DeleteRegKey HKCU "Software\Classes\.${suffix}"
    DeleteRegKey HKCU "Software\Classes\gradlab.${suffix}"
!macroend

!macro RemoveOwnFiles
    ; A library in use cannot be deleted, and half a gradlab must not be taken from under a running one.
    ClearErrors
    Delete "$INSTDIR\python\python313.dll"
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "$(Running)" /SD IDOK
        Abort
    ${EndIf}
    RMDir /r "$INSTDIR\python"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\bin\gradlab.cmd"
    RMDir "$INSTDIR\bin"
    Delete "$INSTDIR\gradlab.exe"
    Delete "$INSTDIR\gradlab.ico"
!macroend

Section
    !insertmacro RemoveOwnFiles
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\gradlab.lnk" "$INSTDIR\gradlab.exe"
    CreateShortcut "$SMPROGRAMS\gradlab command prompt.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR\bin;%PATH%"'
    !insertmacro ForEachType Register
    WriteRegStr HKCU "${ENTRY}" DisplayName gradlab
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\gradlab.ico"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    ; Tells Explorer that the file types have changed.
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
SectionEnd

Section Uninstall
    !insertmacro RemoveOwnFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\gradlab.lnk"
    Delete "$SMPROGRAMS\gradlab command prompt.lnk"
    !insertmacro ForEachType Unregister
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
