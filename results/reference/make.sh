#!/bin/sh
# Plays the reference study, and rewrites the tables and figures beside this script.
# Run it from the repository's root with makerbreaker on the PATH. Like every run, it resumes.
set -eu
out=results/reference

for study in connectivity spanning triangle perfect; do
	makerbreaker run "reference-$study" >/dev/null
	makerbreaker thresholds "results/reference-$study" --format csv >"$out/$study.csv"
done
makerbreaker tournament reference-tournament --format csv >"$out/tournament.csv"
makerbreaker fit results/reference-connectivity --maker random,two-ends,lifeline \
	--form shift --n-min 1024 --format csv >"$out/connectivity-fit.csv"
makerbreaker fit results/reference-triangle --form scale --n-min 128 --format csv >"$out/triangle-fit.csv"
makerbreaker compare results/reference-spanning --by game --format csv >"$out/spanning-compare.csv"

# figure STUDY NAME FLAGS... draws NAME.pdf and NAME.png.
figure() {
	study=$1 name=$2
	shift 2
	makerbreaker plot "results/reference-$study" --out "$out/$name.pdf" "$@"
	makerbreaker plot "results/reference-$study" --out "$out/$name.png" --dpi 150 "$@"
}
figure connectivity connectivity --width 13cm
figure connectivity connectivity-normalized --kind normalized --width 17cm
figure tournament tournament --kind tournament --n 1024
figure spanning spanning --kind normalized --width 13cm
figure triangle triangle --kind normalized --width 13cm
