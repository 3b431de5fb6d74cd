<?php

/** In the stubs, the value of each constant that C supplies. */

const UNKNOWN = 0;
