"""Checks that other programs count the games of a folder as summary does.

Usage: read_games.py DIR SUMMARY.csv EXPORTED, where EXPORTED lacks its extension.
"""

import csv
import sys

import duckdb
import pandas as pd
import polars as pl

folder, summary, exported = sys.argv[1:]
games = folder + "/games"
cell = ["game", "board", "maker", "breaker", "first", "n", "m", "b"]

with open(summary, newline="", encoding="utf-8") as f:
    want = sorted(
        tuple(row[c] for c in [*cell, "trials", "maker_wins"]) for row in csv.DictReader(f)
    )
assert want, "the summary is empty"

tables = {
    "pandas": pd.read_parquet(games),
    "polars": pl.read_parquet(games).to_pandas(),
    "polars, with a wildcard": pl.scan_parquet(games + "/*.parquet").collect().to_pandas(),
    "DuckDB": duckdb.read_parquet(games + "/*.parquet").df(),
    "pandas, Parquet export": pd.read_parquet(exported + ".parquet"),
    "pandas, Arrow export": pd.read_feather(exported + ".arrow"),
    "polars, Arrow export": pl.read_ipc(exported + ".arrow", memory_map=False).to_pandas(),
}
rows = pd.read_csv(exported + ".csv")
for name, table in tables.items():
    counts = table.groupby(cell).maker_won.agg(["size", "sum"]).reset_index()
    got = sorted(tuple(map(str, row)) for row in counts.itertuples(index=False))
    assert got == want, f"{name} counts {got}, and summary {want}"
    table = table.sort_values([*cell, "seed", "trial"])
    for column in ["seed", "trial", "maker_won", "rounds", "rounds_exact"]:
        values, expected = (t[column].astype("float64").fillna(-1).tolist() for t in (table, rows))
        assert values == expected, f"{name} reads other values of {column}"

# These readers skip row groups by their statistics.
matching = int(((rows.maker == "random") & (rows.b == 4) & rows.rounds.isna()).sum())
query = f"FROM '{games}/*.parquet' WHERE maker = 'random' AND b = 4 AND rounds IS NULL"
assert len(duckdb.sql(query)) == matching > 0
lost = (pl.col("maker") == "random") & (pl.col("b") == 4) & pl.col("rounds").is_null()
assert pl.scan_parquet(games).filter(lost).collect().height == matching
