"""The jar in the places where Java programs run."""

import os
import subprocess

from scenario import BUILD, ROOT

FOLDER, JAR = ROOT / "tests/jvm/applications", BUILD / "crossflux.jar"


def output(*command):
    result = subprocess.run(command, capture_output=True, text=True, timeout=90, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.splitlines()


def test_a_spring_controller_takes_and_returns_our_streams(tmp_path):
    class_path = os.pathsep.join(map(str, [JAR, BUILD / "applications/jars/*", tmp_path]))
    output(
        "javac",
        "-Xlint:all,-path,-classfile",
        "-Werror",
        "-proc:none",
        "-cp",
        class_path,
        "-d",
        tmp_path,
        FOLDER / "WebShop.java",
    )
    answers = ['{"id":0}', '[{"id":1},{"id":2}]', "7", "data: x", "paced: true", "ada"]
    assert output("java", "-cp", class_path, "shop.WebShop") == answers


def test_no_wait_pins_a_virtual_thread():
    one_carrier = [f"-Djdk.virtualThreadScheduler.{name}=1" for name in ("parallelism", "maxPoolSize")]
    options = ["--enable-native-access=ALL-UNNAMED", "-Xcheck:jni", *one_carrier]
    assert output("java", *options, "-cp", JAR, FOLDER / "VirtualThreads.java") == ["200", "true"]


def test_streams_work_in_a_shutdown_hook():
    command = [
        "java",
        "--enable-native-access=ALL-UNNAMED",
        "-Xcheck:jni",
        "-cp",
        JAR,
        FOLDER / "ShutdownHook.java",
    ]
    assert output(*command, "used") == ["done", "done"]
    assert output(*command) == ["done"]


def test_two_class_loaders_each_have_an_engine():
    assert output("java", "-Xcheck:jni", FOLDER / "TwoLoaders.java", JAR) == ["2"]


def test_a_module_can_require_the_jar(tmp_path):
    (tmp_path / "module-info.java").write_text("module app { requires io.crossflux; }")
    (tmp_path / "Main.java").write_text(
        "package app; public class Main { public static void main(String[] arguments) {"
        "System.out.println(io.crossflux.Mono.delay(java.time.Duration.ZERO).block()); } }"
    )
    output("javac", "-p", JAR, "-d", tmp_path / "app", *tmp_path.glob("*.java"))
    assert output("java", "-p", f"{JAR}{os.pathsep}{tmp_path / 'app'}", "-m", "app/app.Main") == ["0"]
