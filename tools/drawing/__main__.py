from drawing import HARDWARE, outputs
from drawing.pcb import outputs as pcb

pcb.main(HARDWARE)
raise SystemExit(outputs.main(HARDWARE))
