@echo off
rem Runs the solvekit command on Windows, building it first when it is missing.
setlocal

set "jar=%~dp0cli\target\solvekit.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

if exist "%jar%" goto run
echo solvekit: building the command>&2
pushd "%~dp0"
rem Standard input belongs to the command, and standard output to its results.
call mvn --batch-mode --quiet -Dquick "-Dmaven.test.skip" -pl cli -am package <nul >&2
popd
if not exist "%jar%" exit /b 1

:run
rem Left to itself, the JVM mixes its warnings into the results.
set "logging=-Xlog:disable -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr"
"%java%" %logging% %JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%
