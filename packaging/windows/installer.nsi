; packaging/installers.py defines TARGET, VERSION, BUNDLE, ICON, PICTURE and OUTFILE.
Target ${TARGET}
Name "Mastermind"
OutFile "${OUTFILE}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; Games live in $LOCALAPPDATA\mastermind-qt, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Mastermind"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Mastermind"
VIAddVersionKey FileDescription "Mastermind installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey LegalCopyright "See THIRD-PARTY-NOTICES.txt"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\mastermind-qt"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\mastermind.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GAMES_KEPT)"
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It follows the language of Windows, or else takes the first.
!macro SPEAK NAME KEPT CLOSE
  !insertmacro MUI_LANGUAGE ${NAME}
  LangString GAMES_KEPT ${LANG_${NAME}} "${KEPT}"
  LangString CLOSE_FIRST ${LANG_${NAME}} "${CLOSE}"
!macroend
!insertmacro SPEAK English "Mastermind will be removed. Your games will be kept." "Please close Mastermind first."
!insertmacro SPEAK German "Mastermind wird entfernt. Die gespielten Partien bleiben erhalten." "Bitte zuerst Mastermind schließen."
!insertmacro SPEAK Spanish "Se quitará Mastermind. Las partidas se conservarán." "Primero hay que cerrar Mastermind."
!insertmacro SPEAK French "Mastermind va être désinstallé. Vos parties seront conservées." "Veuillez d’abord fermer Mastermind."
!insertmacro SPEAK Russian "Mastermind будет удалён. Ваши партии сохранятся." "Сначала закройте Mastermind."

; A running program cannot be deleted, and must not lose its libraries.
!macro REMOVE_PROGRAM
  retry:
  Delete "$INSTDIR\mastermind.exe"
  IfFileExists "$INSTDIR\mastermind.exe" 0 closed
  MessageBox MB_RETRYCANCEL "$(CLOSE_FIRST)" /SD IDCANCEL IDRETRY retry
  Abort
  closed:
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro REMOVE_PROGRAM
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Mastermind.lnk" "$INSTDIR\mastermind.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Mastermind"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\mastermind.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro REMOVE_PROGRAM
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Mastermind.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
