// Package sim holds the games, their boards and the referee. It stands between
// a config, which names a Match, and the store, which keeps Blocks of Outcomes.
//
// A Game is a rule on a board. A Match seats a Strategy on each side of it, and
// a Referee plays its trials. The referee alone changes the Board and names the
// winner; a Player reads the board and claims through the Turn that it is
// handed. The package knows no strategy by name: it picks its fast paths from
// the match and from the traits that strategies declare.
//
// Elements of a board are numbered from 0. On K_n the edge between u and v < u
// is number u(u-1)/2 + v, so the edges from a vertex to the lower ones form one
// row of bits.
package sim
