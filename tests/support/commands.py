"""What a host's command must print when it works, and when it refuses."""


def succeed(server, *arguments):
    done = server.run(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def refusal_of(server, *arguments):
    done = server.run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr
