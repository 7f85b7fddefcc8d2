@echo off
rem Runs the command line from an unpacked archive.
setlocal

set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not exist "%JAVA%" where /q java.exe || goto no_java
if not exist "%JAVA%" set "JAVA=java.exe"

rem The output is UTF-8, so the console must be too while it runs.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "CODE_PAGE=%%p"
chcp 65001 >nul <nul
"%JAVA%" -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow "-XX:CompileCommandFile=%~dp0..\lib\jit-commands.txt" %JAVA_OPTS% -jar "%~dp0..\lib\dungeonsim.jar" %*
set "RESULT=%ERRORLEVEL%"
chcp %CODE_PAGE% >nul <nul
exit /b %RESULT%

:no_java
echo dungeonsim: Java 17 or later is needed; install a JDK, or set JAVA_HOME 1>&2
exit /b 2
