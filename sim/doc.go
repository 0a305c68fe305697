// Package sim holds the games, their boards and the referee.
package sim
