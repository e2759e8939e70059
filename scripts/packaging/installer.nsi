; The Windows installer, for all users. windows.py defines NAME, TITLE, VERSION, APP, ICON,
; PICTURE and OUT.

; NSIS's own download makes only 32-bit installers. They install the same 64-bit app.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define AT_LOGIN "Software\Microsoft\Windows\CurrentVersion\Run"
!define OLDEST_BUILD 17763 ; Windows 10 version 1809, the oldest that Qt runs on
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define CONSOLE "$INSTDIR\${NAME}-console.exe"
!define UNINSTALLER "$INSTDIR\${NAME}-uninstall.exe"

Name "${TITLE}"
OutFile "${OUT}"
InstallDir "$PROGRAMFILES64\${TITLE}"
RequestExecutionLevel admin
ManifestDPIAware true
AllowSkipFiles off
BrandingText "${TITLE} ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "${TITLE}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The authors of ${TITLE}"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
; It does not offer to start the app, which would then run as the administrator.
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The pages follow Windows's language. The two messages of our own are model-translated.
!macro Language NSIS_NAME RUNNING TOO_OLD
  !insertmacro MUI_LANGUAGE ${NSIS_NAME}
  LangString Running ${LANG_${NSIS_NAME}} "${RUNNING}"
  LangString TooOld ${LANG_${NSIS_NAME}} "${TOO_OLD}"
!macroend
!insertmacro Language English "${TITLE} is running. Close it, or leave the kiosk, then try again." \
  "This needs 64-bit Windows 10 (version 1809) or later."
!insertmacro Language German "${TITLE} läuft noch. Beenden Sie es oder verlassen Sie den Kiosk, und versuchen Sie es erneut." \
  "Erforderlich ist Windows 10 (Version 1809) oder neuer, mit 64 Bit."
!insertmacro Language Spanish "${TITLE} está en marcha. Ciérrelo o salga del quiosco, y vuelva a intentarlo." \
  "Se necesita Windows 10 (versión 1809) o posterior, de 64 bits."
!insertmacro Language French "${TITLE} est ouvert. Fermez-le ou quittez la borne, puis réessayez." \
  "Il faut Windows 10 (version 1809) ou ultérieur, en 64 bits."
!insertmacro Language Arabic "البرنامج قيد التشغيل. أغلقه أو اخرج من وضع الكشك، ثم أعد المحاولة." \
  "يلزم Windows 10 (الإصدار 1809) أو أحدث، بنواة 64 بت."
!insertmacro Language SimpChinese "${TITLE} 正在运行。请先关闭它或退出展台模式，然后重试。" \
  "需要 64 位 Windows 10（版本 1809）或更高版本。"

; Windows lets nobody write to a program that runs. A silent run gives up, with status 2.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Only the app's own files: its folder may hold others. The data folder is elsewhere.
!macro RemoveApp
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "${CONSOLE}"
  ${If} ${FileExists} "${UNINSTALLER}"
    RMDir /r "$INSTDIR\_internal"
    Delete "${CONSOLE}"
    Delete "${PROGRAM}"
    Delete "${UNINSTALLER}"
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  SetRegView 64
  SetShellVarContext all
  ; An upgrade goes where the app is, unless /D= names a folder.
  ReadRegStr $0 HKLM "${LISTING}" InstallLocation
  ${If} $0 != ""
  ${AndIf} $INSTDIR == "$PROGRAMFILES64\${TITLE}"
    StrCpy $INSTDIR $0
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveApp ; an earlier version's libraries must not stay
  SetOutPath $INSTDIR
  WriteUninstaller "${UNINSTALLER}"
  File /r "${APP}\*"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"
  CreateShortcut "$DESKTOP\${TITLE}.lnk" "${PROGRAM}"

  SectionGetSize 0 $0
  WriteRegStr HKLM "${LISTING}" DisplayName "${TITLE}"
  WriteRegStr HKLM "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKLM "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKLM "${LISTING}" InstallLocation $INSTDIR
  WriteRegStr HKLM "${LISTING}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKLM "${LISTING}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKLM "${LISTING}" EstimatedSize $0
  WriteRegDWORD HKLM "${LISTING}" NoModify 1
  WriteRegDWORD HKLM "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  SetRegView 64
  SetShellVarContext all
  !insertmacro RemoveApp
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$DESKTOP\${TITLE}.lnk"
  DeleteRegKey HKLM "${LISTING}"
  DeleteRegValue HKCU "${AT_LOGIN}" "${NAME}"
SectionEnd
