PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint requirements/constraints.txt
SPECS := setup.py $(wildcard requirements/*.txt)

.PHONY: demo test lint benchmark

demo: .venv/.demo
	$(BIN)/ovhar demo

test: lint
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/.tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/.tests
	$(BIN)/python -m benchmarks

$(BIN)/pip:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --upgrade pip

.venv/.demo: EXTRAS := demo
.venv/.tests: EXTRAS := demo,openai,vec2text,tests
.venv/.demo .venv/.tests: $(SPECS) | $(BIN)/pip
	$(INSTALL) --editable '.[$(EXTRAS)]'
	@# MMAction2 asks for OpenCV's desktop builds, which need libGL; servers lack it.
	@$(BIN)/python -c 'import cv2' 2>/dev/null || { \
		$(BIN)/pip uninstall --quiet --yes opencv-python opencv-contrib-python && \
		$(INSTALL) --force-reinstall --no-deps opencv-python-headless; }
	@touch $@
