#include "clocks.h"

#include "chip.h"

#define CRYSTAL_HZ 12000000U
#define CRYSTAL_SETTLE_MS 6U
#define VCO_HZ 1500000000U
#define FIRST_POST_DIVISOR 6U
#define SECOND_POST_DIVISOR 2U

_Static_assert(VCO_HZ / FIRST_POST_DIVISOR / SECOND_POST_DIVISOR == CLOCK_HZ, "PLL settings");

static void start_crystal(void) {
    *reg(XOSC_STARTUP) = XOSC_STARTUP_CYCLES(CRYSTAL_HZ / 1000 * CRYSTAL_SETTLE_MS);
    *reg(XOSC_CTRL) = XOSC_CTRL_1_15MHZ;
    *reg(XOSC_CTRL) = XOSC_CTRL_1_15MHZ | XOSC_CTRL_ENABLE;
    wait_for_bits(XOSC_STATUS, XOSC_STATUS_STABLE);
}

/* After a debugger's restart the processor may still run from the PLL, which is about to stop. */
static void run_from_crystal(void) {
    *reg(CLK_SYS_CTRL + ALIAS_CLEAR) = CLK_SYS_SRC_AUX;
    wait_for_bits(CLK_SYS_SELECTED, BIT(CLK_SYS_SRC_REF));
    *reg(CLK_REF_DIV) = CLK_DIV_INT(1);
    *reg(CLK_REF_CTRL) = CLK_REF_SRC_XOSC;
    wait_for_bits(CLK_REF_SELECTED, BIT(CLK_REF_SRC_XOSC));
}

static void start_pll(void) {
    reset_blocks(RESET_PLL_SYS);
    *reg(PLL_CS) = PLL_CS_REFDIV(1);
    *reg(PLL_FBDIV_INT) = VCO_HZ / CRYSTAL_HZ;
    *reg(PLL_PWR + ALIAS_CLEAR) = PLL_PWR_PD | PLL_PWR_VCOPD;
    wait_for_bits(PLL_CS, PLL_CS_LOCK);
    *reg(PLL_PRIM) = PLL_PRIM_POSTDIV(FIRST_POST_DIVISOR, SECOND_POST_DIVISOR);
    *reg(PLL_PWR + ALIAS_CLEAR) = PLL_PWR_POSTDIVPD;
}

/* The auxiliary selector glitches, so it is set before the processor is switched over to it. */
static void run_from_pll(void) {
    *reg(CLK_SYS_DIV) = CLK_DIV_INT(1);
    *reg(CLK_SYS_CTRL) = CLK_SYS_AUXSRC_PLL_SYS;
    *reg(CLK_SYS_CTRL + ALIAS_SET) = CLK_SYS_SRC_AUX;
    wait_for_bits(CLK_SYS_SELECTED, BIT(CLK_SYS_SRC_AUX));
}

void clocks_init(void) {
    *reg(CLK_SYS_RESUS_CTRL) = 0;
    start_crystal();
    run_from_crystal();
    start_pll();
    run_from_pll();
    *reg(CLK_PERI_CTRL) = CLK_PERI_ENABLE | CLK_PERI_AUXSRC_CLK_SYS;
    *reg(WATCHDOG_TICK) = WATCHDOG_TICK_ENABLE | (CRYSTAL_HZ / 1000000);
}
