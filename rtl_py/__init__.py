"""The hardware, in MyHDL. Nothing here imports from the host."""

from rtl_py.common.moved import keep_old_names

keep_old_names(
    {
        "rtl_py.sudoku.board": "rtl_py.sudoku.engine.board",
        "rtl_py.sudoku.caption": "rtl_py.sudoku.screen.caption",
        "rtl_py.sudoku.cursor": "rtl_py.sudoku.engine.cursor",
        "rtl_py.sudoku.dispatcher": "rtl_py.sudoku.engine.dispatcher",
        "rtl_py.sudoku.editor": "rtl_py.sudoku.engine.editor",
        "rtl_py.sudoku.generator": "rtl_py.sudoku.engine.generator",
        "rtl_py.sudoku.grid": "rtl_py.sudoku.screen.grid",
        "rtl_py.sudoku.hint": "rtl_py.sudoku.engine.hint",
        "rtl_py.sudoku.history": "rtl_py.sudoku.extras.history",
        "rtl_py.sudoku.jobs": "rtl_py.sudoku.engine.jobs",
        "rtl_py.sudoku.maker": "rtl_py.sudoku.engine.maker",
        "rtl_py.sudoku.notes": "rtl_py.sudoku.extras.notes",
        "rtl_py.sudoku.overlay": "rtl_py.sudoku.screen.overlay",
        "rtl_py.sudoku.probe": "rtl_py.sudoku.engine.probe",
        "rtl_py.sudoku.scanner": "rtl_py.sudoku.extras.scanner",
        "rtl_py.sudoku.score": "rtl_py.sudoku.extras.score",
        "rtl_py.sudoku.seeker": "rtl_py.sudoku.engine.seeker",
        "rtl_py.sudoku.solver_cell": "rtl_py.sudoku.solver.cell",
        "rtl_py.sudoku.solver_codes": "rtl_py.sudoku.solver.codes",
        "rtl_py.sudoku.solver_editor": "rtl_py.sudoku.solver.editor",
        "rtl_py.sudoku.solver_grid": "rtl_py.sudoku.solver.grid",
        "rtl_py.sudoku.solver_laps": "rtl_py.sudoku.solver.laps",
        "rtl_py.sudoku.solver_pairs": "rtl_py.sudoku.solver.pairs",
        "rtl_py.sudoku.solver_search": "rtl_py.sudoku.solver.search",
        "rtl_py.sudoku.solver_tally": "rtl_py.sudoku.solver.tally",
        "rtl_py.sudoku.solver_verdict": "rtl_py.sudoku.solver.verdict",
        "rtl_py.sudoku.solver_walker": "rtl_py.sudoku.solver.walker",
        "rtl_py.sudoku.sweeper": "rtl_py.sudoku.engine.sweeper",
    }
)
