"""The NumPy equivalent of examples/statistics.php."""

import csv
import os
import sys

import numpy as np

path = sys.argv[1] if len(sys.argv) > 1 else os.path.join(os.path.dirname(__file__), "../../../examples/weather.csv")
with open(path, encoding="utf-8-sig", newline="") as file:
    names, *rows = filter(None, csv.reader(file))
table = np.array([[cell.strip() or "nan" for cell in row] for row in rows], np.float32)
if len(names) < 2 or table.shape[1:] != (len(names),):
    sys.exit("Expected a header and rows with the same number of columns, at least two")

is_present = ~np.isnan(table)
quantiles = np.nanquantile(table, [0, 0.25, 0.5, 0.75, 1], 0)
summary = [is_present.sum(0), np.nanmean(table, 0), np.nanstd(table, 0, ddof=1), *quantiles]
print("     count      mean       std       min       25%    median       75%       max")
for row, name in zip(np.stack(summary, 1), names):
    print(("%10.2f" * 8 + "  %s") % (*row, name))

complete_rows = table[is_present.all(1)]
print(f"\nCorrelations in {len(complete_rows)} complete rows")
for row, name in zip(np.corrcoef(complete_rows, rowvar=False), names):
    print(("%10.2f" * len(row) + "  %s") % (*row, name))
