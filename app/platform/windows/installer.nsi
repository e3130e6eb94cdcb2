; Installs for one user, without an administrator. The script "package" defines what is in capitals.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Trowel"
!define CLASSES "Software\Classes"

Name "Trowel"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Trowel"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"
VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Trowel"
VIAddVersionKey "FileDescription" "Trowel installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Trowel authors, MIT License"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\trowel.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The first is for a system in any other language.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational
!insertmacro MUI_LANGUAGE SimpChinese

; Trowel's own files open with a double click. Those of other programs only gain Open With.
!macro EachExtension OWN OTHER
    !insertmacro ${OWN} .trowel
    !insertmacro ${OWN} .trowel-result
    !insertmacro ${OTHER} .avf
    !insertmacro ${OTHER} .evf
    !insertmacro ${OTHER} .evfs
    !insertmacro ${OTHER} .mvf
    !insertmacro ${OTHER} .rawvf
    !insertmacro ${OTHER} .rmv
    !insertmacro ${OTHER} .mbf
!macroend
!macro Offer EXTENSION
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "Trowel.File" ""
!macroend
!macro Claim EXTENSION
    !insertmacro Offer ${EXTENSION}
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "Trowel.File"
!macroend
!macro Withdraw EXTENSION
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "Trowel.File"
!macroend
!macro Release EXTENSION
    DeleteRegKey HKCU "${CLASSES}\${EXTENSION}"
!macroend
!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Trowel.lnk" "$INSTDIR\trowel.exe"

    WriteRegStr HKCU "${CLASSES}\Trowel.File" "" "Trowel"
    WriteRegStr HKCU "${CLASSES}\Trowel.File\DefaultIcon" "" "$INSTDIR\trowel.exe,0"
    WriteRegStr HKCU "${CLASSES}\Trowel.File\shell\open\command" "" '"$INSTDIR\trowel.exe" "%1"'
    !insertmacro EachExtension Claim Offer
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Trowel"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\trowel.exe,0"
    WriteRegStr HKCU "${UNINSTALL}" "Publisher" "The Trowel authors"
    WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
SectionEnd

; The player's settings and games stay, and so does whatever else is in the program's folder.
Section "Uninstall"
    Delete "$INSTDIR\trowel.exe"
    Delete "$INSTDIR\trowel.com"
    Delete "$INSTDIR\iconv.dll"
    Delete "$INSTDIR\charset.dll"
    Delete "$INSTDIR\vcruntime140.dll"
    Delete "$INSTDIR\ArchDigHelp*.html"
    Delete "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\trowel-licences"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Trowel.lnk"

    !insertmacro EachExtension Release Withdraw
    DeleteRegKey HKCU "${CLASSES}\Trowel.File"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro TellExplorer
SectionEnd
