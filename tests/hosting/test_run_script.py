import run


def test_only_a_tool_is_set_up_again_when_its_python_has_gone(tmp_path, monkeypatch):
    made = []

    def call(command, **_):
        if "venv" in command:
            command[-1].mkdir(parents=True, exist_ok=True)
            made.append(command[-1].name.partition("-")[0])
        return 0

    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run.subprocess, "call", call)
    (tmp_path / "requirements").mkdir()
    for name in ("run", "test", "run", "test"):
        (tmp_path / "requirements" / f"{name}.txt").touch()
        run.install(name)
    assert made == ["run", "test", "test"]
