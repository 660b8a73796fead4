@echo off
rem Double-click this to teach. It never changes folder, because cmd cannot enter a network path.
setlocal
title Switch or Stay

if not exist "%~dp0run.py" (
  echo This file is still inside the zip, or has been moved out of its folder.
  echo Right-click the zip, choose Extract All, and double-click this file in the new folder.
  goto failed
)

rem Running each also rules out the "python" that only opens the Microsoft Store.
rem The server is built only for x64. On ARM, "py -3" prefers an ARM Python to an x64 one.
set "suits=import sys, sysconfig; sys.exit(sys.version_info < (3, 11) or sysconfig.get_platform() != 'win-amd64')"
set "python="
for %%p in ("py -3" "python" "py -V:3.15" "py -V:3.14" "py -V:3.13" "py -V:3.12" "py -V:3.11") do call :try %%p
if defined python goto start

echo Switch or Stay needs Python 3.11 or newer, of the 64-bit (x64) kind, even on an ARM computer.
echo This computer has none, or an older one, or another kind.
echo.
echo   1. Go to https://www.python.org/downloads/ and get the 64-bit (not ARM64) Python for Windows.
echo   2. Install it for yourself only. That needs no administrator.
echo   3. Double-click this file again.
echo.
echo If you may not install anything, ask your IT staff for the portable folder.
echo docs\hosting.md tells them how to make it.
goto failed

:try
if defined python exit /b 0
set "candidate=%~1"
%candidate% -c "%suits%" >nul 2>nul
if %errorlevel% equ 0 set "python=%candidate%"
exit /b 0

:start
echo Starting Switch or Stay...
%python% "%~dp0run.py" --lan --open %*
if %errorlevel% equ 0 exit /b 0
echo.
echo Switch or Stay has stopped. The reason is above.

:failed
echo.
pause
exit /b 1
