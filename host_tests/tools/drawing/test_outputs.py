import pytest

from hardware.circuit import BUILDS
from hardware.other_displays import KINDS
from support.circuits import committed, joined, nets_of
from support.programs import ROOT


@pytest.fixture(scope="module")
def outputs():
    """Imported late: schemdraw is slow to load, and other tests should not wait for it."""
    from drawing import outputs

    return outputs


def test_no_committed_file_is_stale(outputs):
    made = outputs.files()
    assert [name for name in made if committed(name) != made[name]] == [], "run `make hardware`"
    folder = ROOT / "hardware"
    found = [*folder.glob("drawings/*.svg"), *folder.glob("configs/*.py")]
    assert {path.relative_to(folder).as_posix() for path in found} <= set(made)


def test_the_schematics_lines_make_exactly_the_circuits_nets(outputs):
    def spot(at):
        return round(at[0], 3), round(at[1], 3)

    sheets = outputs.sheets()
    for name, sheet in sheets.items():
        contacts = [(leg, spot(at)) for leg, at in sheet.legs.items()]
        contacts += [(spot(wire[0]), spot(at)) for wire in sheet.wires for at in wire]
        contacts += [(("rail", net), spot(at)) for net, at in sheet.rails]
        nets = {net & set(sheet.legs) for net in nets_of(sheet.parts)}
        assert joined(contacts) == {net for net in nets if len(net) > 1}, name
    for build, parts in BUILDS.items():
        drawn = {*sheets[build].legs, *sheets["power"].legs}
        assert set().union(*nets_of(parts)) <= drawn
    for name in KINDS.keys() & sheets.keys():
        assert set().union(*nets_of(KINDS[name].parts)) == set(sheets[name].legs)


def test_without_ngspice_the_drawings_are_made_and_the_rest_is_named(
    outputs, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("PATH", "")
    assert outputs.main(tmp_path) == 1
    assert "Install ngspice" in capsys.readouterr().err
    name = "drawings/breadboard-kit.svg"
    assert (tmp_path / name).read_bytes() == committed(name).encode()
    assert not (tmp_path / "currents.md").exists()


def test_without_kicad_the_board_is_left_alone_and_that_is_said(tmp_path, monkeypatch, capsys):
    from drawing.pcb import outputs as pcb

    monkeypatch.setenv("PATH", "")
    pcb.main(tmp_path)
    assert "install KiCad 6" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
