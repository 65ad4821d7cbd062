; Installs for the current user, so it needs no administrator. windows.py defines the names in capitals.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "${TITLE}"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!define PROGRAM "$INSTDIR\${TITLE}.exe"
!define COMMAND "$INSTDIR\ptx.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define EXTENSION_KEY "Software\Classes\.${SAVE_EXTENSION}"
!define TYPE_KEY "Software\Classes\${NAME}.save"
!define PACK_EXTENSION_KEY "Software\Classes\.${PACK_EXTENSION}"
!define PACK_TYPE_KEY "Software\Classes\${NAME}.pack"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_LICENSE "${LICENCE}"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

LangString InUse ${LANG_ENGLISH} "${TITLE} is running, or one of its files is open. Close it, then choose Retry."
LangString InUse ${LANG_SPANISH} "${TITLE} está en marcha, o uno de sus archivos está abierto. Ciérralo y elige Reintentar."

; Sets the error flag if a program is running, since it then cannot be opened for writing.
!macro CheckIdle program
    ${If} ${FileExists} "${program}"
        FileOpen $0 "${program}" a
        FileClose $0
    ${EndIf}
!macroend

; Removes the installed program, but only once it has been closed. Cancelling, as a silent run does, stops there.
!macro RemoveProgram
    ${Do}
        ClearErrors
        !insertmacro CheckIdle "${PROGRAM}"
        !insertmacro CheckIdle "${COMMAND}"
        ${IfNot} ${Errors}
            RMDir /r "$INSTDIR\_internal"
            Delete "${PROGRAM}"
            Delete "${COMMAND}"
            ${IfNot} ${Errors}
                ${Break}
            ${EndIf}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    ; An older version's libraries must not mix with these.
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${EXTENSION_KEY}" "" "${NAME}.save"
    WriteRegStr HKCU "${TYPE_KEY}" "" "${SAVE_TITLE}"
    WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU "${PACK_EXTENSION_KEY}" "" "${NAME}.pack"
    WriteRegStr HKCU "${PACK_TYPE_KEY}" "" "${PACK_TITLE}"
    WriteRegStr HKCU "${PACK_TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${PACK_TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Removes only what was installed: saves and settings stay.
Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${TITLE}.lnk"
    DeleteRegKey HKCU "${EXTENSION_KEY}"
    DeleteRegKey HKCU "${TYPE_KEY}"
    DeleteRegKey HKCU "${PACK_EXTENSION_KEY}"
    DeleteRegKey HKCU "${PACK_TYPE_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
