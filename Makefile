# run.py holds every target, so that those without make have the same ones. `make` lists them.
PYTHON ?= python3
GOALS := $(or $(MAKECMDGOALS),help)
export BLANK CONFIG COPY EVENTS FILE GAME PORT UF2

.PHONY: $(GOALS)
.NOTPARALLEL:
$(GOALS):
	@$(PYTHON) run.py $@
