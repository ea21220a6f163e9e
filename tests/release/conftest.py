import json
import subprocess

import pytest
from processes import started
from waiting import PATIENCE


@pytest.fixture
def browser(tmp_path):
    """Gives a function that runs a script in headless Chromium, over the pipes of its DevTools protocol."""
    flags = "--headless --no-sandbox --disable-gpu --no-first-run --disable-background-networking"
    flags += " --disable-component-update --disable-sync --no-proxy-server --remote-debugging-pipe"
    launch = f'exec chromium {flags} "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    arguments = [
        "timeout",
        str(PATIENCE),
        "sh",
        "-c",
        launch,
        "sh",
        offline,
        f"--user-data-dir={tmp_path}/profile",
    ]
    with started(arguments, stdin=subprocess.PIPE) as chromium:

        def ask(method, session=None, **params):
            message = {"id": 1, "method": method, "params": params} | ({"sessionId": session} if session else {})
            print(json.dumps(message), end="\0", file=chromium.stdin, flush=True)
            while "id" not in (answer := json.loads("".join(iter(lambda: chromium.stdout.read(1) or "\0", "\0")))):
                pass
            return answer.get("result", {})

        target = ask("Target.createTarget", url="about:blank")["targetId"]
        session = ask("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        yield lambda method, **params: ask(method, session, **params)
