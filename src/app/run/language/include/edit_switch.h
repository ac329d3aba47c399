/* Put before a draft that holds many edits, of which a run makes one. */
#include <stdlib.h>
static int dungeon_edit(void) {
    static int number = -1;
    if (number < 0) number = atoi(getenv("DUNGEON_EDIT"));
    return number;
}
