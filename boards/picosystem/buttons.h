/* The eight buttons, freed of contact bounce. */
#ifndef PICOSYSTEM_BUTTONS_H
#define PICOSYSTEM_BUTTONS_H

/** Call it every millisecond, from an interrupt. */
void buttons_sample(void);

#endif
